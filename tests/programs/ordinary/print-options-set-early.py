import numpy
numpy.set_printoptions(formatter={"int": lambda n: str(sum(range(n + 1)))})
def Somme(n):
    return int(str(numpy.array([n]))[1:-1])
print(Somme(int(input())))
