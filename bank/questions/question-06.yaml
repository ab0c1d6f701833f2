id: question-06
kind: question
title: Reading a learning curve
topic: learning-curves
level: 1
inputs:
  floor: 0.09
  approx: 0.196
  variance: 0.06
  times: 4
draw:
  floor: pick([0.04, 0.09, 0.25])
  approx: pick([0.05, 0.12, 0.2, 0.3])
  variance: pick([0.04, 0.08, 0.1, 0.16])
  times: pick([4, 5, 8, 10])
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      How would you find out whether more training data would help, before collecting any? What part
      of the error would stay, however much you collected?
    hints:
      - >-
        You cannot add rows yet, but you can take some away.
      - >-
        What would you plot, and which shape would tell you to stop collecting?
    model:
      answer: >-
        Refit on growing subsets of the rows I have, and plot both errors. If validation error is
        still falling and a gap remains, more rows should help. If the curves have met, they will
        not.
      why: >-
        More rows reduce variance, which shows as the gap. Both curves approach the risk of the
        family's best member, which is noise plus approximation error. If they meet well above the
        noise floor, the model or its features must change.
      number: >-
        If the risk is 0.1 of noise, 0.2 of approximation error and 0.04 of estimation error, four
        times the rows take it from 0.34 to 0.31. No amount takes it below 0.3.
      catch: >-
        What rows cannot cure is the family's approximation error. Bias caused by a fixed penalty on
        the summed loss does fade as rows are added. The curve also assumes that new rows resemble
        the old.
    rubric:
      - Describes fitting on subsets of several sizes and plotting training and validation error.
      - Reads an open gap as "rows will help", and curves that meet high as "change the model".
      - Identifies the plateau as noise plus approximation error, or states a limit of the method.
  - id: forecast
    kind: number
    prompt: >-
      A least-squares model's risk is made of noise << floor >>, approximation error << approx >>
      and estimation error << variance >>. There are far more rows than features, and the features
      stay the same. What will the risk be with << times >> times as many rows?
    quantity: new risk; R
    key: floor + approx + variance / times
    hints:
      - Decide which of the three terms depend on the sample.
      - A variance of least squares is proportional to $1/n$.
    explanation: >-
      Only the last term shrinks: << floor >> + << approx >> + << variance >>/<< times >>.
    mistakes:
      - id: everything-shrinks
        answer: (floor + approx + variance) / times
        advice: New targets stay as noisy as before, and the family stays as limited.
      - id: approximation-shrinks
        answer: floor + (approx + variance) / times
        advice: The family's best member is the same however many rows there are.
      - id: root-rate
        answer: floor + approx + variance / sqrt(times)
        advice: The square root applies to a standard deviation. This term is a variance.
  - id: penalty
    kind: choice
    prompt: >-
      Ridge minimizes $\|y - Xw\|^2 + \lambda\|w\|^2$ with $\lambda = 5$ held fixed. The truth is
      linear in the features, whose covariance has full rank. What happens to the squared bias of
      the fit as rows are added?
    hints:
      - One of the two terms in the objective grows with the number of rows.
    options:
      - text: It tends to zero, because the growing loss swamps the penalty.
        right: true
        why: >-
          Each $d^2$ grows in proportion to $n$, so each factor $d^2/(d^2 + \lambda)$ tends to 1.
          Shrinkage bias is not approximation error.
      - text: It stays level, because extra rows reduce variance and leave bias alone.
        mistake: data-never-cures-bias
        why: >-
          That is true of a family's approximation error. Here the family contains the truth, and
          the bias comes from the penalty.
      - text: It rises, because the training error rises as the rows get harder to fit.
        mistake: training-curve-as-bias
        why: >-
          Training error rises because less of the noise can be fitted. That is no sign of growing
          bias.
      - text: It falls to a positive limit, because $\lambda$ is still above zero.
        mistake: penalty-leaves-a-floor
        why: >-
          That would happen if the loss were a mean. Against a growing sum, a fixed penalty becomes
          negligible.
follow_up:
  prompt: Why does training error go up as rows are added?
  answer: >-
    With few rows the model can fit their noise too. With many it cannot, so training error climbs
    toward the same limit that validation error descends to.
