id: question-35
kind: question
title: The winner's curse
topic: cross-validation
level: 4
statement: >-
  Many configurations are scored on the same validation data, and the one with the lowest error is
  kept.
inputs:
  centre: 0.3
  lead: 0.05
  tau: 0.01
  noise: 0.02
draw:
  centre: pick([0.2, 0.25, 0.4])
  lead: pick([0.04, 0.06, 0.08])
  tau: pick([0.01, 0.015])
  noise: pick([0.02, 0.03])
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      A team tried 760 configurations, and the best beats the baseline by a small margin in
      cross-validation. They want to announce it. What do you say? What decides how much of the
      margin is luck, and what evidence would convince you?
    hints:
      - >-
        Suppose that all 760 were exactly as good as the baseline. What would the best score look
        like?
      - >-
        Which rows could give a score that the search has not touched?
    model:
      answer: >-
        Not yet. The best of 760 noisy scores would look good even if none of them were better.
        Freeze the winner, and compare it with the baseline on data that the search never touched.
      why: >-
        Picking the minimum selects for good luck as well as for quality. The optimism grows with
        the noise in a score and with the number of effectively different candidates, and it matters
        most when their true errors are close. Cross-validation does not prevent it, since every
        candidate faces the same rows.
      number: >-
        About one Gaussian draw in 740 falls three standard deviations below its mean. So among 760
        equally good candidates with independent noise, expect a winner that leads by about three
        standard deviations.
      catch: >-
        Similar configurations have correlated scores, so they count as fewer. The winner may still
        be the best choice; it is the margin that is overstated. In a small search, the pessimism of
        training on fewer rows can outweigh the curse.
    rubric:
      - Explains that the minimum of many noisy scores is biased low.
      - >-
        Says what drives the size: the number of candidates, their correlation, and the validation
        noise.
      - >-
        Asks for a comparison with the baseline on a fresh holdout, or by nested cross-validation.
  - id: shrunk
    kind: number
    prompt: >-
      True errors of the configurations are independent Gaussian draws with mean << centre >> and
      standard deviation << tau >>. Each score adds independent Gaussian noise with mean zero and
      standard deviation << noise >>. The winner scores << centre - lead >>. What is its expected
      true error, given the scores?
    quantity: true error; posterior mean
    key: centre - lead * tau**2 / (tau**2 + noise**2)
    hints:
      - >-
        This is a Gaussian prior with one noisy observation. Once the scores are given, being the
        winner adds no information.
      - Keep the share of the lead that matches the real differences' share of the total variance.
    explanation: >-
      Real differences make up << sig(tau**2 / (tau**2 + noise**2), 3) >> of the variance of a
      score, so only that share of the << lead >> lead is expected to last.
    mistakes:
      - id: score-believed
        answer: centre - lead
        advice: Part of the lead is noise, and will not recur.
      - id: all-luck
        answer: centre
        advice: The configurations do differ, so a good score is some evidence of quality.
      - id: sds-for-variances
        title: SDs in place of variances
        answer: centre - lead * tau / (tau + noise)
        advice: The two sources are weighed by their variances.
      - id: shares-swapped
        answer: centre - lead * noise**2 / (tau**2 + noise**2)
        advice: The noisier the scores, the less of the lead should survive.
  - id: growth
    kind: choice
    prompt: >-
      All candidates are equally good, and their scores have independent Gaussian noise. You go from
      100 candidates to 10,000. Roughly what happens to the expected optimism of the winner?
    hints:
      - How fast does a Gaussian tail thin out?
    options:
      - text: It grows by about half.
        right: true
        why: >-
          The expected maximum grows roughly like $\sqrt{2\ln M}$. It goes from 2.5 to 3.9 standard
          deviations.
      - text: It grows about tenfold.
        mistake: root-growth
        why: Square-root growth belongs to sums. Gaussian extremes grow far more slowly.
      - text: It falls about tenfold.
        mistake: more-search-averages-out
        why: The noise of an average would fall. You are keeping the most extreme score.
      - text: It stays close to zero.
        mistake: unbiased-scores-unbiased-winner
        why: Each score is unbiased, but the smallest of them is not.
follow_up:
  prompt: There are no fresh data. What can you do?
  answer: >-
    Wrap the entire search in an outer cross-validation, and compare it with the baseline on the
    same outer folds. Report how many configurations were tried. Choices made by hand after looking
    at the data remain outside that correction.
