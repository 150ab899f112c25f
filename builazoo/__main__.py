from builazoo.cli import main

main()
