"""What is kept on the device. docs/formats.md specifies it.

The fields of a stored class are its format: never rename one, and give each new one a default.
"""
