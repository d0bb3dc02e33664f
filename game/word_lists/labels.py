"""How people head, title and number their lists."""

import re

_LANGUAGE = "english|korean|spanish|french|german|japanese|chinese|영어|한국어|한글|일본어|중국어"
_WORDS = (
    f"(?:(?:{_LANGUAGE}|key|new|target|head|spelling|vocab(?:ulary)?|영|핵심|필수)[ _]?)?"
    "(?:words?|terms?|vocab(?:ulary)?|lemma|단 ?어|낱 ?말|제시어|어 ?휘|표제어|용어)"
)
_NAMES = f"{_LANGUAGE}|en|eng|ko|kor|hangul|front|expression|phrase|앞면|표현|철자"
_OTHERS = (
    r"#|no\.?|id|number|rank|column|meanings?|definitions?|translations?|description|(?:example ?)?sentence"
    "|examples?|notes?|hint|tags?|category|topic|level|pos|part of speech|back|pronunciation|romani[sz]ation"
    "|번호|순번|연번|순위|열|.{0,4}뜻|뜻?풀이|의미|해석|설명|예문|품사|발음|등급|분류|주제|비고|힌트|뒷면"
)
_LABEL = r"(?i)(?:{})(?: ?\d+| ?\(.*\))?:?".format
WORDS, NAMES, ANY = (re.compile(_LABEL(one)) for one in (_WORDS, _NAMES, f"{_WORDS}|{_NAMES}|{_OTHERS}"))
TITLE = re.compile(
    r"(?i).*(?:\b(?:word ?lists?|list of|vocab(?:ulary)?|(?:day|week|unit|lesson|chapter) ?\d+)\b| words$"
    r"| list$|.목록|단어 ?(?:장|모음|리스트|시험)| 영?단어$| 어휘$|\d ?(?:과|단원|주차|일차)$)"
)
BULLET = (
    r"[•◦‣⁃·∙ㆍ・▪▫■□●○◆◇▶▷►▸★☆※✓✔☐☑→①-⒛❶-➓㉠-㉻\ue000-\uf8ff]"  # the last are Word's bullets
    r"|[-–—*+>](?= |$)|\[[ xX]\]|\(\d{1,5}\)|\[\d{1,5}\]|\d{1,5}(?:\.?\)|\.$| ?[-–:](?= ))"
)
# These also start real words (1. FC Köln, 7 Eleven, e. coli, -ing), so they count only if many have them.
NUMBERING = (
    r"\d{1,5}\.(?!\d)|(?:#?\d{1,5}번?|\(?[a-zA-Z가나다라마바사아자차카타파하][.)]) |[-–—*+>](?![\d* ])"
)
MARKER = re.compile(f"^(?:{BULLET}|{NUMBERING}) *")
KINDS = {  # a code is an id, an address, a pronunciation or a part of speech
    "number": rf"[-+#$₩]?\d[-\d.,:/ ]*[)%번]?|{BULLET}",
    "code": r"[A-Z]{1,5}\d+|\w+[-_]\d+|(?=.*\d)[-\da-f]{8,}|https?:.*|\[.*\]|/.*/|(?i:true|false)"
    r"|\(?(?:n|v|adj|adv|noun|verb|adjective|adverb|명사|동사|형용사|부사)\.?\)?",
    "hangul": ".*[가-힣].*",
    "cjk": ".*[ぁ-鿿].*",
}
