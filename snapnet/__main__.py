from snapnet.cli import main

main()
