"""What is kept on the device. docs/formats.md specifies it."""
