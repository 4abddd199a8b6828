def Remplir(G, l, c):
    i = 1
    while i <= l:
        r = [int(x) for x in input("r = ").split()]
        if len(r) == c and set(r) <= {0, 1}:
            G[i] = [0] + r + [0]
            i += 1
def Voisins(G, l, c, i, j):
    return sum(G[i-1][j-1:j+2]) + sum(G[i+1][j-1:j+2]) + G[i][j-1] + G[i][j+1]
def Generation(G, l, c, N):
    for i in range(1, l+1):
        for j in range(1, c+1):
            v = Voisins(G, l, c, i, j)
            N[i][j] = 1 if (v == 3 or G[i][j] == 1 and v == 2) else 0
        G[i] = N[i][:]
def Afficher(G, l, c):
    for i in range(1, l+1):
        for j in range(1, c+1):
            print("#" if G[i][j] else ".", end="")
        print()
def Nombre(nom, a):
    x = 11
    while x > 10 or x < a:
        x = int(input(nom + " = "))
    return x
l = Nombre("l", 3)
c = Nombre("c", 3)
G = [[0]*(c+2) for i in range(l+2)]
N = [[0]*(c+2) for i in range(l+2)]
Remplir(G, l, c)
g = Nombre("g", 1)
for k in range(g):
    Generation(G, l, c, N)
Afficher(G, l, c)
print("Vivantes :", sum(sum(r) for r in G))
