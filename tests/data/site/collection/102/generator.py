import random
import sys

random.seed(sys.argv[1])
print(random.randint(2, 30))
