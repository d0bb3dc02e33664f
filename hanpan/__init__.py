"""The command line, the site builder and the benchmarks. None of this is sent to the browser."""
