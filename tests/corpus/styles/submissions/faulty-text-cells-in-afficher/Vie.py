from numpy import array

def Remplir(G, l, c):
    for i in range(l):
        for j in range(c):
            x = input("bit : ")
            while x != "0" and x != "1":
                x = input("bit : ")
            G[i][j] = int(x)

def Voisins(G, l, c, i, j):
    n = 0
    for x in range(i - 1, i + 2):
        if 0 <= x < l:
            n = n + G[x][(j - 1) % c] + G[x][j] + G[x][(j + 1) % c]
    return n - G[i][j]

def Generation(G, l, c, N):
    for i in range(l):
        for j in range(c):
            n = Voisins(G, l, c, i, j)
            if n == 3 or (n == 2 and G[i][j] == 1):
                N[i][j] = 1
            else:
                N[i][j] = 0

def Afficher(G, l, c):
    for i in range(l):
        ligne = ""
        for j in range(c):
            if G[i][j] == "1":
                ligne = ligne + "#"
            else:
                ligne = ligne + "."
        print(ligne)

def Naturel(nom, a):
    x = ""
    while not (x.isnumeric() and a <= int(x) <= 10):
        x = input(nom + " : ")
    return int(x)

l = Naturel("l", 3)
c = Naturel("c", 3)
G = array([[int] * c] * l)
N = array([[int] * c] * l)
Remplir(G, l, c)
for k in range(Naturel("g", 1)):
    Generation(G, l, c, N)
    G[:, :] = N[:, :]
Afficher(G, l, c)
print("Vivantes : ", G.sum())
