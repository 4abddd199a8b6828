from decimal import Decimal, getcontext
def Somme(n):
    return int(Decimal(n) * (n + 1) / 2)
print(Somme(int(input())))
getcontext().prec = 1
