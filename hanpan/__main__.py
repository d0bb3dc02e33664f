import sys

from hanpan.cli import main

sys.exit(main())
