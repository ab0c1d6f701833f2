id: fault-19
kind: fault
title: Small companies
topic: shift
level: 3
statement: |
  `df` has one row for each company that was listed on 1 January 2015. `size` is its value on
  that day, and `gain` its return over the next ten years. If it left the market, `gain` is what
  its owners ended with, and `listed_2025` is false.

  `score` should estimate the mean return of someone who put the same amount into each small company
  on 1
  January 2015. Imports are left out.
parts:
  - id: line
    kind: line
    prompt: Which line makes `score` misleading, if any?
    code: |
      df = df[df['size'] > 0]
      df = df[df['listed_2025']]
      limit = 100e6
      small = df[df['size'] < limit]
      weights = np.full(len(small), 1 / len(small))
      score = weights @ small['gain']
    blame: [2]
    hints:
      - Could an investor have built this list on 1 January 2015?
      - Which companies are removed, and how did they do?
    explanation: >-
      The filter keeps only the companies that survived, which nobody could know in 2015.
  - id: repair
    kind: repair
    prompt: Which change is needed to make `score` a fair estimate, if any?
    options:
      - replace:
          '2': delete
        right: true
        why: >-
          Companies are now chosen only by what was known in 2015, so the failures count.
      - replace:
          '1': delete
        mistake: early-filter-blamed
        title: A filter on what was known is safe
        why: The size was known in 2015, so an investor could have applied this filter.
      - replace:
          '2': |-
            df = df[df['gain'] > -0.9]
        mistake: failures-as-outliers
        title: Failures are dropped as outliers
        why: This also selects by the outcome. The large losses were real.
      - replace:
          '6': |-
            score = small['gain'].median()
        mistake: median-cures-survivorship
        title: The median does not bring back the failures
        why: The median of the survivors is still a figure about survivors.
      - mistake: missed-the-fault
        why: The list of companies uses knowledge from ten years later.
solution: |
  This is survivorship bias. Failed companies leave the market, and the filter removes their
  losses. A backtest must choose from the list as it stood on each date.
