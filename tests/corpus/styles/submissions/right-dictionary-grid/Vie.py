# la matrice est representee par un dictionnaire
def Remplir(G, l, c):
    for k in range(l * c):
        pos = divmod(k, c)
        G[pos] = int(input("cellule {} : ".format(pos)))
        while G[pos] not in (0, 1):
            G[pos] = int(input("cellule {} : ".format(pos)))

def Voisins(G, l, c, i, j):
    autour = [(i-1, j-1), (i-1, j), (i-1, j+1), (i, j-1),
              (i, j+1), (i+1, j-1), (i+1, j), (i+1, j+1)]
    return sum(G.get(p, 0) for p in autour)

def Generation(G, l, c, N):
    for i in range(l):
        for j in range(c):
            v = Voisins(G, l, c, i, j)
            N[i, j] = int(v == 3 or v + G[i, j] == 3)

def Afficher(G, l, c):
    signe = {0: ".", 1: "#"}
    for i in range(l):
        for j in range(c):
            print(signe[G[i, j]], end="")
        print()

def entier(mini, maxi):
    n = int(input("Un entier entre {} et {} : ".format(mini, maxi)))
    return n if mini <= n <= maxi else entier(mini, maxi)

l, c = entier(3, 10), entier(3, 10)
G, N = {}, {}
Remplir(G, l, c)
g = entier(1, 10)
while g:
    Generation(G, l, c, N)
    G.update(N)
    g -= 1
Afficher(G, l, c)
print("Vivantes :", list(G.values()).count(1))
