from numpy import empty

def controle(txt, a, b):
    while True:
        n = int(input(txt))
        if n >= a and n <= b:
            return n
        print("valeur incorrecte !!")

def Remplir(G, l, c):
    for j in range(c):
        for i in range(l):
            G[i][j] = controle("cellule = ", 0, 1)

def Voisins(G, l, c, i, j):
    h, b, ga, d = i > 0, i < l - 1, j > 0, j < c - 1
    n = 0
    if h and G[i-1][j]: n += 1
    if b and G[i+1][j]: n += 1
    if ga and G[i][j-1]: n += 1
    if d and G[i][j+1]: n += 1
    if h and ga and G[i-1][j-1]: n += 1
    if h and d and G[i-1][j+1]: n += 1
    if b and ga and G[i+1][j-1]: n += 1
    if b and d and G[i+1][j+1]: n += 1
    return n

def Generation(G, l, c, N):
    for j in range(c):
        for i in range(l):
            n = Voisins(G, l, c, i, j)
            N[i][j] = 1 if (n == 3 or G[i][j] and n == 2) else 0

def Afficher(G, l, c):
    lignes = [""] * l
    for j in range(c):
        for i in range(l):
            lignes[i] += "#" if G[i][j] else "."
    print(*lignes, sep="\n")

l = controle("l = ", 3, 10)
c = controle("c = ", 3, 10)
G = empty((l, c), int)
N = empty((l, c), int)
Remplir(G, l, c)
for k in range(controle("g = ", 1, 10)):
    Generation(G, l, c, N)
    G, N = N, G
Afficher(G, l, c)
print("Vivantes :", (G == 1).sum())
