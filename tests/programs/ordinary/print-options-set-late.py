import numpy
def Somme(n):
    return sum(range(n + 1))
print(str(numpy.array([Somme(int(input()))]))[1:-1])
numpy.set_printoptions(formatter={"int": hex})
