show-numbers = The numbers behind this
principle = A value is worth finding out only if it could change your choice.
