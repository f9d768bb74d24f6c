id: desktop
terms: [desktop app, desktop application, electron, tauri, system tray, menu bar app, tkinter, pyqt]
aims: [add]
examples:
  - Make a native program for Windows and Mac
  - Wrap the web app in its own window
  - Put a GUI on this script
  - Small utility that sits in the tray
questions:
  - id: desktop_os
    unless: [windows, macos, mac, linux]
    gap: boundary
    importance: required
    header: Systems
    text: Must it run on Windows, macOS, Linux or all three?
    why: Each needs its own build and testing.
    assumption: It is written portably, and checked on the present system.
  - id: desktop_job
    gap: outcome
    header: First use
    text: What should people be able to do in its main window in the first version?
    why: It sets the scope.
    assumption: One window does the main task, with data kept locally.
  - id: desktop_toolkit
    role: desktop
    if_used: skip
    unless: [electron, tauri, qt, pyqt, tkinter, swiftui, wpf]
    gap: choice
    header: Toolkit
    text: Should it use web technology such as Electron or Tauri with React, or a native toolkit?
    why: It decides size, look and reuse.
    assumption: The project's existing toolkit is used, or else the usual one for its language.
