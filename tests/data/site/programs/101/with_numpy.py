# Expect no verdict: lacks .*numpy
import numpy

print(numpy.zeros(1))
