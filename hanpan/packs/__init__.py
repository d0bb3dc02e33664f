"""Builds assets/packs/: it blends several sets of vectors, bends them towards the clue table, and fits 3 MB.

Only this needs the `packs` dependency group, which is large, so give it an environment of its own:

    python3 -m venv ../packs-env && ../packs-env/bin/pip install --upgrade pip
    ../packs-env/bin/pip install --group packs
    ../packs-env/bin/python -m hanpan.packs ko --spacy DIR
    ../packs-env/bin/python -m hanpan.packs en --spacy DIR --wordnet DIR --cache DIR

`--spacy` is the unpacked ko_core_news_lg or en_core_web_lg 3.8.0, and `--wordnet` is WordNet 3.1's dict
folder. English also downloads two sentence-transformers models.
"""
