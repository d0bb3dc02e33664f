"""What lists of stored things share: rows, deleting, exporting and importing."""
