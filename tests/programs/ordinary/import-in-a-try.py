try:
    from itertools import accumulate
except ImportError:
    pass
def Somme(n):
    return max(accumulate(range(n + 1)))
print(Somme(int(input())))
