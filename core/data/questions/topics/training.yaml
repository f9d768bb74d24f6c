id: training
terms: [machine learning, model training, train a model, fine tune, fine tuning, neural network, classifier, reinforcement learning, pytorch, sentiment analysis]
aims: [add, change, improve]
examples:
  - Predict prices from historical data
  - Train a network to classify examples
  - Fine-tune a transformer on our dataset
  - Forecast demand with a regression model
  - Teach an RL policy to play
questions:
  - id: train_data
    gap: outcome
    importance: required
    header: Data
    text: What should be predicted, and is there a labelled dataset?
    why: Data and labels limit every other choice.
    options:
      - { label: Our own labelled data, description: Say where it is. }
      - { label: A public dataset, description: Downloaded first. }
      - { label: Unlabelled data only, description: Needs labelling. }
    assumption: The project's data is used, or else a small sample marked as a placeholder.
  - id: train_metric
    unless: [$figure]
    gap: measure
    header: Metric
    text: Which metric decides success, such as accuracy, and what score or baseline must it beat?
    why: Different metrics favour different models.
    assumption: The model is compared with a simple baseline on held-out data.
  - id: train_start
    unless: [pretrained, scratch, fine tune]
    gap: choice
    header: Approach
    text: Where should the model start from?
    why: Training can take minutes or days.
    options:
      - { label: A pretrained model, description: Used as it is. }
      - { label: Fine-tuning, description: Needs some examples. }
      - { label: Training from scratch, description: Needs much data. }
    assumption: The project's existing approach is used, or else the simplest that runs on a CPU.
  - id: train_stack
    unless: [pytorch, tensorflow, keras, sklearn, scikit]
    gap: choice
    header: Framework
    text: Which framework should it use?
    why: It decides how the code is written.
    options:
      - { label: PyTorch, description: For neural networks., recommended: true }
      - { label: TensorFlow, description: With Keras. }
      - { label: scikit-learn, description: For tabular data. }
      - { label: Hugging Face, description: For pretrained transformers. }
    assumption: It is a script on the project's framework, or else PyTorch.
