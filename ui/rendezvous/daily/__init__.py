"""The daily mission. The home screen imports `diary` and `tile`, so those load none of the rules."""
