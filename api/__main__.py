import sys

from ratscrew.controller.commands.cli import main

sys.exit(main())
