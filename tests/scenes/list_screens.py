from game.link import ListLink
from hanpan.resources import read_asset
from tests.scenes.props import Scene
from ui.sharing.opening import write_link

OWN = {
    "ko": (
        "우리 반 단어",
        "급식, 체육 대회, 수학여행, 떡볶이, 야간 자율 학습, 담임 선생님, 매점, 짝꿍, 졸업 사진, 똠양꿍",
    ),
    "en": (
        "Our summer",
        "ice cream, camper van, sunburn, Busan, night market, karaoke, flip-flops, ferry, Grandma",
    ),
}
TABLE = (
    "번호\t낱말\t풀이\tEnglish\n1\t배01\t껍질이 누렇고 물이 많은 가을 과일\tpear\n"
    "2\t밤02\t가시 송이에 든 열매\tchestnut\n3\t구름\t하늘에 뜬 물방울\tcloud\n"
    "4\t눈04\t겨울에 내리는 것\tsnow"
)


def scenes(language):
    name, words = OWN[language]
    lines = [name, "", *words.split(", "), words.partition(",")[0], "???", words.replace(",", "")]
    link = write_link(ListLink(name, tuple(words.split(", "))), read_asset)
    typed = [f"list_name={name}", "list_text=" + "\n".join(lines)]
    return {
        "lists": Scene(["keep"], address=link),
        "list-editor": Scene(typed, address="#/lists/new"),
        "list-table": Scene([f"list_text={TABLE}"], address="#/lists/new"),
        "list-arrival": Scene(address=link),
        "list-chooser": Scene(["words:own"], address="#/new/rendezvous"),
    }
