"""Matrices with a row for each word."""

from typing import Any, TypeAlias

import numpy as np

Matrix: TypeAlias = Any  # numpy is absent where the types are checked


def unit(rows: Matrix) -> Matrix:
    """Scale each row to length 1. A row of zeros, for a word that a source lacks, stays so."""
    return rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-9)


def centred(rows: Matrix) -> Matrix:
    """Take away what all words have in common, and give unit rows."""
    is_known = rows.any(axis=1)
    rows = unit(rows)
    return unit((rows - rows[is_known].mean(axis=0)) * is_known[:, None])


def principal(rows: Matrix, dimensions: int, whitening: float = 0.0) -> Matrix:
    """Project to unit rows on the main axes. A `whitening` of 1 would give every axis the same weight."""
    variances, axes = np.linalg.eigh((rows.T @ rows).astype(np.float64))
    variances, axes = variances[::-1][:dimensions], axes[:, ::-1][:, :dimensions]
    return unit(rows @ (axes / variances ** (whitening / 2)).astype(np.float32))
