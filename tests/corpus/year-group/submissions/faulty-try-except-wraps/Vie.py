def Remplir(G, l, c):
    for i in range(l):
        while True:
            t = input("Ligne %d : " % (i+1)).split()
            if len(t) == c and all(x in ("0", "1") for x in t):
                break
        G.append([int(x) for x in t])

def Voisins(G, l, c, i, j):
    v = -G[i][j]
    for x in range(i-1, i+2):
        for y in range(j-1, j+2):
            try:
                v += G[x][y]
            except:
                pass    # hors de la grille
    return v

def Generation(G, l, c, N):
    for i in range(l):
        N.append([int(Voisins(G, l, c, i, j) in ([2, 3] if G[i][j] else [3])) for j in range(c)])

def Afficher(G, l, c):
    for ligne in G:
        for x in ligne:
            print(".#"[x], end="")
        print()

def entre(a, b, nom):
    while True:
        x = int(input(nom + " ? "))
        if a <= x <= b:
            return x

l = entre(3, 10, "l")
c = entre(3, 10, "c")
G = []
Remplir(G, l, c)
for k in range(entre(1, 10, "g")):
    N = []
    Generation(G, l, c, N)
    G = N
Afficher(G, l, c)
print("Vivantes :", sum(map(sum, G)))
