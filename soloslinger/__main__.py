from soloslinger.cli.main import main

main()
