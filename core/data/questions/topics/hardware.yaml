id: hardware
terms: [arduino, esp32, raspberry pi, firmware, gpio, microcontroller, bluetooth, serial port, iot, sensor, mqtt]
aims: [add, change]
examples:
  - Read temperature from a board
  - Drive a motor or LED from code
  - Talk to a USB or BLE device
  - Embedded sketch for a small display
questions:
  - id: hw_parts
    gap: target
    importance: required
    header: Hardware
    text: Which exact board, sensors and pins are used, and how are they wired?
    why: Pins, voltages and libraries differ by model.
    assumption: The project's existing board is targeted, with pins and ports as named constants.
  - id: hw_control
    gap: outcome
    header: Control
    text: Should the device run by itself, or be controlled over serial, Bluetooth or Wi-Fi?
    why: It decides the protocol and the other end.
    assumption: It connects as it does now, or else runs by itself and logs to serial.
  - id: hw_failure
    gap: boundary
    header: On failure
    text: What should happen when the connection drops or a reading is bad?
    why: Hardware left running can do damage.
    assumption: Outputs go to a safe state, and it tries again.
