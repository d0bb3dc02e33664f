"""Vectors from a sentence-transformers model. They are slow to make, so each text's is kept."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

from hanpan.packs.matrices import Matrix

_BATCH = 128
_LONGEST_TEXT = 32  # tokens


def encode(model: str, texts: Sequence[str], cache: Path) -> Matrix:
    path = cache / f"{model}.npz"
    known: dict[str, Matrix] = {}
    if path.exists():
        with np.load(path) as kept:
            known = dict(zip(kept["texts"].tobytes().decode().split("\n"), kept["vectors"], strict=True))
    if missing := sorted(set(texts) - known.keys(), key=lambda text: (len(text), text)):
        known.update(zip(missing, _mean_pooled(f"sentence-transformers/{model}", missing), strict=True))
        cache.mkdir(parents=True, exist_ok=True)
        joined = np.frombuffer("\n".join(known).encode(), np.uint8)
        np.savez(path, texts=joined, vectors=np.array(list(known.values())))
    return np.array([known[text] for text in texts], np.float32)


def _mean_pooled(name: str, texts: Sequence[str]) -> Matrix:
    tokenizer = AutoTokenizer.from_pretrained(name)
    model = AutoModel.from_pretrained(name, dtype=torch.bfloat16)
    batches = []
    with torch.inference_mode():
        for start in range(0, len(texts), _BATCH):
            batch = list(texts[start : start + _BATCH])
            tokens = tokenizer(
                batch, padding=True, truncation=True, max_length=_LONGEST_TEXT, return_tensors="pt"
            )
            mask = tokens["attention_mask"].unsqueeze(-1)
            states = model(**tokens).last_hidden_state.float()
            batches.append(((states * mask).sum(1) / mask.sum(1)).half().numpy())
    return np.concatenate(batches)
