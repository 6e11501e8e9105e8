from lethe_api.cli import main

main()
