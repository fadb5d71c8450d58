from tiptap.cli import main

main()
