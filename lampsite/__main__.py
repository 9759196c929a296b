from lampsite.cli import main

main()
