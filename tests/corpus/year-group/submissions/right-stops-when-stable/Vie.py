def Remplir(G, l, c):
    print("Saisie de la grille (1 = vivante, 0 = morte)")
    for i in range(l):
        for j in range(c):
            G[i][j] = int(input())
            while G[i][j] > 1 or G[i][j] < 0:
                print("Recommencer")
                G[i][j] = int(input())

def Voisins(G, l, c, i, j):
    haut, bas, gauche, droite = i > 0, i < l-1, j > 0, j < c-1
    n = 0
    if haut and G[i-1][j] == 1: n += 1
    if bas and G[i+1][j] == 1: n += 1
    if gauche and G[i][j-1] == 1: n += 1
    if droite and G[i][j+1] == 1: n += 1
    if haut and gauche and G[i-1][j-1] == 1: n += 1
    if haut and droite and G[i-1][j+1] == 1: n += 1
    if bas and gauche and G[i+1][j-1] == 1: n += 1
    if bas and droite and G[i+1][j+1] == 1: n += 1
    return n

def suivant(etat, n):
    if n == 2:
        return etat
    return 1 if n == 3 else 0

def Generation(G, l, c, N):
    for j in range(c):
        for i in range(l):
            N[i][j] = suivant(G[i][j], Voisins(G, l, c, i, j))

def Afficher(G, l, c):
    texte = ""
    for i in range(l):
        for j in range(c):
            texte += "." if G[i][j] == 0 else "#"
        texte += "\n"
    print(texte)

def Lire(nom, a, b=10):
    print("Entrer", nom)
    x = int(input())
    while x < a or b < x:
        print("Recommencer")
        x = int(input())
    return x

l, c = Lire("l", 3), Lire("c", 3)
G = [c*[0] for i in range(l)]
N = [c*[0] for i in range(l)]
Remplir(G, l, c)
g = Lire("g", 1)
for k in range(g):
    Generation(G, l, c, N)
    if N == G:      # plus rien ne change
        break
    G = [x[:] for x in N]
print("\n")
Afficher(G, l, c)
total = 0
for x in G:
    total += sum(x)
print("Vivantes : {}".format(total))
