"""Scripts that run inside Pyodide, under Node. bake.py copies them next to their inputs."""
