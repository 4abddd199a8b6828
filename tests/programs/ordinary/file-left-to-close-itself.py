def Somme(n):
    open('n.txt', 'w').write(str(n))
    return sum(range(int(open('n.txt').read()) + 1))
print(Somme(int(input())))
