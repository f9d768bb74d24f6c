id: scripts
terms: [shell script, bash script, powershell script, batch file, batch rename, automation script, a script, python script, write code, a program, a function, a class, write python, python code, write a code, write the code, snippet, code that, code which, code to, sql script, lua script, python program, write a class, gdscript, write c, write the python, code in, c code, write me code, write me a code, give me code, generate code, go program, python function]
aims: [add]
examples:
  - Write a script that renames files in a folder
  - Go through a directory and convert each file
  - Automate a chore on my computer
  - Small Python program to sort my downloads
  - Write a Python program that reads a file and prints the result
  - Give me code that calculates this
  - I need a function in JavaScript or C#
questions:
  - id: script_io
    unless: [$detail, given, input, argv, argument, read, load, take, folder, website]
    gap: outcome
    importance: required
    header: In and out
    text: Where does the input come from?
    why: It decides how the code is called.
    options:
      - { label: Arguments, description: Given on each run., recommended: true }
      - { label: A file, description: Such as CSV or JSON. }
      - { label: A prompt, description: Typed in as it runs. }
      - { label: Hardcoded values, description: Set in the code. }
    assumption: It takes its input as arguments and prints what it did.
  - id: script_io
    unless: [website]
    gap: outcome
    importance: required
    header: In and out
    text: Can you give one example of the input, and of the result that you expect?
    why: An example settles formats and edge cases.
    assumption: It takes its input as arguments and prints what it did.
  - id: script_platform
    role: language
    if_used: skip
    unless: [python, javascript, java, c, c#, c++, go, golang, rust, lua, php, ruby, sql, bash, typescript, gdscript, powershell, html, js, unity, arduino]
    gap: choice
    header: Runs on
    text: Which language should it be in, and must it run on Windows, macOS or Linux?
    why: Shells and paths differ between systems.
    assumption: It runs on the present system, with no new packages.
  - id: script_platform
    unless: [library, using, only, sql, numpy, pandas, pygame, unity, arduino, html, function]
    gap: choice
    header: Libraries
    text: May it use third-party libraries, or only the standard library?
    why: Packages have to be installed.
    assumption: It uses well-known libraries only where they save real work.
  - id: script_output
    unless: [print, return, save, write it, rename, send, website, class, game, arduino, wipe, delete, back up]
    gap: outcome
    header: Output
    text: What should happen to the result?
    why: It decides how the code is called.
    options:
      - { label: Printed to the console, description: For a person., recommended: true }
      - { label: Returned from a function, description: For other code. }
      - { label: Saved as CSV or JSON, description: For other programs. }
      - { label: Shown in a window, description: A GUI or plot. }
    assumption: The result is printed, and no input file is changed.
  - id: script_errors
    when: [file, input, folder, data, parse, url, array, list, number, string, csv, json]
    gap: choice
    header: On failure
    text: What should it do on invalid or missing input?
    why: Skipping can hide lost data.
    options:
      - { label: Stop with an error, description: Says what is wrong., recommended: true }
      - { label: Skip and log it, description: The rest carries on. }
      - { label: Ask again, description: Prompts for a value. }
    assumption: It stops with a clear error.
  - id: script_form
    unless: [function, class, snippet, sql, gui, command line, website]
    gap: choice
    header: Form
    text: How will you use it?
    why: It decides how much is built around the logic.
    options:
      - { label: A command-line script, description: Runs on its own., recommended: true }
      - { label: A reusable function, description: Called from your code. }
      - { label: With a GUI, description: Opens a window. }
    assumption: It is one script that runs on its own.
