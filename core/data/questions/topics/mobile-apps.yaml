id: mobile-apps
terms: [mobile app, ios app, android app, iphone app, native app, react native, flutter]
aims: [add]
examples:
  - Put our product in the app store
  - We need an app for phones
questions:
  - id: app_platform
    unless: [ios, android, iphone]
    gap: choice
    importance: required
    header: Platform
    text: Is it for iOS, Android or both, and native or cross-platform?
    why: It is costly to change later.
    assumption: One cross-platform app serves both.
  - id: app_features
    gap: outcome
    importance: required
    header: First use
    text: Which core features must the first version have, and is there an existing backend or API?
    why: One working flow sets the scope.
    assumption: It does the main task against the existing backend.
  - id: app_device
    gap: boundary
    header: Device
    text: Does it need offline use, push notifications, the camera or location?
    why: Each needs permissions and native code.
    assumption: It needs none of them.
