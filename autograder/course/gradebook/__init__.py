"""nbgrader's gradebook and what drillbook keeps beside it: all SQL, statuses and totals."""
