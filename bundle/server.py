"""What Claude Desktop runs."""

import sys

from lethe_api.cli import main

sys.argv[1:] = ["mcp"]
main()
