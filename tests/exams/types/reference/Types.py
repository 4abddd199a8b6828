import numpy


def Racine(x, b):
    return x**0.5 if b else -x


def Repeter(s, p):
    assert p % 2 == 1
    return s * (p % 4)


def Compter(L, U, D):
    return {key: (value + U[0], L[-1]) for key, value in D.items()}


def Diagonale(M, n, V):
    for i in range(n):
        V[i] = M[i, i]


def Transposer(M, n):
    return numpy.transpose(M)
