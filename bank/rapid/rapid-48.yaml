id: rapid-48
kind: rapid
title: A low-rank update
topic: big-picture
level: 2
inputs:
  width: 1000
  rank: 8
draw:
  width: pick([500, 1000, 2000, 4000])
  rank: pick([4, 8, 16])
parts:
  - id: value
    kind: number
    prompt: >-
      LoRA fine-tunes a << width >> × << width >> weight matrix at rank << rank >>. How many weights
      does it train?
    quantity: number; 2 d r
    unit: trainable entries; parameters; weights
    key: 2 * width * rank
    exact: true
    hints:
      - LoRA freezes the matrix, and adds a product of two thin ones to it.
      - One factor is tall and thin, and the other is short and wide.
    explanation: >-
      Each factor has << width >> × << rank >> entries. Limiting the rank limits how far a small
      data set can bend the model.
    mistakes:
      - id: one-factor-only
        answer: width * rank
        advice: Both factors are trained.
      - id: full-matrix
        answer: width**2
        advice: That is the size of the product, which is never trained entry by entry.
