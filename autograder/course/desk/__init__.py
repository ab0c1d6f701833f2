"""The rules of marking by question. `autograder.web.desk` displays them."""
