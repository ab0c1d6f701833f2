id: question-34
kind: question
title: Twins across the split
topic: shift
level: 4
statement: >-
  A table holds weather readings. The model will be used to predict future readings.
inputs:
  days: 30
  copies: 4
draw:
  days: pick([10, 15, 20, 25])
  copies: pick([2, 3])
let:
  rows: days * copies
  held: rows // 5
  alone: comb(held - 1, copies - 1) / comb(rows - 1, copies - 1)
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      A nearest-neighbour model gets a test error far below what you believe the noise level to be.
      The rows were split at random. What do you suspect, why would it lower the error, and how do
      you fix the evaluation?
    hints:
      - >-
        When would a test row's nearest neighbour know that row's noise?
      - >-
        What will be new when the model is used? Does the split imitate that?
    model:
      answer: >-
        I suspect that near-duplicates, such as several readings of one day, sit on both sides of
        the split, so the model is looking answers up. I would split by day, keeping all of a day's
        rows together, and test on days that come after the training days.
      why: >-
        Rows from one day share that day's noise. A test row's nearest neighbour is then its twin,
        whose target already contains the noise that should be unpredictable. The test measures
        recall of known days, while deployment asks for new ones.
      number: >-
        With four rows a day and a 20% test set, a test row's three twins all miss the training set
        with probability about $0.2^3$, under 1%. So more than 99% of test rows have a twin to copy.
      catch: >-
        The leak favours models that memorize, so it corrupts the choice of model as well as the
        score. Dropping exact duplicates misses near ones. Split by whatever will be new in use: the
        day, the patient or the customer.
    rubric:
      - Suspects duplicates or shared groups across the split.
      - Explains that twins share noise, so memorizing is rewarded.
      - Splits by the unit that will be new in deployment, for tuning as well as for the final test.
  - id: alone
    kind: number
    prompt: >-
      Each day turns out to be recorded by several sensors, which give nearly identical rows. There
      are << days >> days with << copies >> rows each. Exactly << held >> of the << rows >> rows are
      drawn at random, without replacement, as the test set. For a given test row, what is the
      probability (from 0 to 1) that no other row from its day is in the training set?
    quantity: probability; P
    key: alone
    hints:
      - All the day's other rows must be in the test set too.
      - >-
        The given row has used up one test place. Place its twins one at a time among the remaining
        rows.
    explanation: >-
      Its twins must all fall in the other << held - 1 >> test places among << rows - 1 >> rows. So
      << sig(100 * (1 - alone), 4) >>% of test rows have a twin in training.
    mistakes:
      - id: drawn-with-replacement
        answer: 0.2**(copies - 1)
        advice: Each row placed in the test set leaves fewer test places for the next.
      - id: own-row-counted
        answer: comb(held, copies) / comb(rows, copies)
        advice: The given row is already known to be in the test set.
      - id: complement-given
        answer: 1 - alone
        advice: That is the chance that it does have a twin in training.
  - id: tuning
    kind: choice
    prompt: >-
      Each day has several nearly identical rows. You choose the number of neighbours $k$ by
      cross-validation with random row-wise folds. How does the choice tend to compare with the best
      $k$ for new days?
    hints:
      - Which neighbours of a held-out row share its noise?
    options:
      - text: It is too small, as the closest rows come from the same day.
        right: true
        why: >-
          Averaging only the twins reproduces the shared noise. Reaching out to other days, which
          deployment needs, looks harmful.
      - text: It is about right, as the leak lowers each score by the same amount.
        mistake: leak-cancels-in-ranking
        why: >-
          The leak helps a model in proportion to how much it memorizes, so it changes the ranking.
      - text: It is too large, as the duplicates make the data look noisier.
        mistake: duplicates-favour-smoothing
        why: Twins agree with each other, so the data look less noisy than they are.
      - text: It is about right, as rotating the folds averages the leak away.
        mistake: folds-average-the-leak
        why: Every fold has the same leak in the same direction, so averaging keeps it.
follow_up:
  prompt: When would the random row split be the right one?
  answer: >-
    When deployment really is filling in a missing sensor on a day that other sensors recorded. A
    split should imitate what will be known at prediction time.
