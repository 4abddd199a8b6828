def Somme(n):
    return sum(range(n + 1))
sum = Somme(int(input()))
print(sum)
