from numpy import zeros

def Remplir(G, l, c):
    def bit():
        b = int(input("Etat (0/1) : "))
        if b // 2 != 0:
            print("Etat incorrect")
            return bit()
        return b
    for i in range(l):
        for j in range(c):
            G[i][j] = bit()

def Voisins(G, l, c, i, j):
    def depuis(k):
        if k == 9:
            return 0
        x, y = i + k % 3 - 1, j + k // 3 - 1
        if k != 4 and 0 <= x < l and 0 <= y < c:
            return G[x][y] + depuis(k + 1)
        return depuis(k + 1)
    return depuis(0)

def Generation(G, l, c, N):
    nees = [(i, j) for i in range(l) for j in range(c) if Voisins(G, l, c, i, j) in (3, 3 - G[i][j])]
    for i, j in nees:
        N[i][j] = 1

def Afficher(G, l, c):
    if l > 0:
        Afficher(G, l - 1, c)
        print("".join(".#"[G[l - 1][j]] for j in range(c)))

try:
    dims = []
    while len(dims) < 2:
        d = int(input("Dimension : "))
        if 3 <= d <= 10:
            dims.append(d)
    G = zeros(dims, int)
    Remplir(G, *dims)
    g = 0
    while g < 1 or g > 10:
        g = int(input("Combien de generations : "))
    for k in range(g):
        N = zeros(dims, int)
        Generation(G, dims[0], dims[1], N)
        G = N
    Afficher(G, *dims)
    print("Vivantes :", G.sum())
except ValueError:
    print("Il faut un entier")
finally:
    input("Entree pour quitter")
