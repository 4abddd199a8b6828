def Remplir(l, c):
    G = []
    while len(G) != l:
        t = [int(x) for x in input("Ligne : ").split()]
        if len(t) == c and min(t) >= 0 and max(t) <= 1:
            G.append(t)
        else:
            print("Ligne invalide")
    return G

def Voisins(G, l, c, i, j):
    n = 0
    for x in range(max(i-1, 0), min(i+1, l-1)+1):
        n += sum(G[x][max(j-1, 0):min(j+1, c-1)+1])
    return n - G[i][j]

def Generation(G, l, c):
    N = [[0]*c for i in range(l)]
    for i in range(l):
        for j in range(c):
            n = Voisins(G, l, c, i, j)
            if n == 3 or (G[i][j] and n == 2):
                N[i][j] = 1
    return N

def Afficher(G, l, c):
    for i in range(l):
        print("".join(["#" if x else "." for x in G[i]]))

def Entier(a, b):
    n = int(input(f"Entier de {a} à {b} : "))
    while not a <= n <= b:
        n = int(input(f"Entier de {a} à {b} : "))
    return n

l = Entier(3, 10)
c = Entier(3, 10)
G = Remplir(l, c)
g = Entier(1, 10)
G = Generation(G, l, c)
Afficher(G, l, c)
print("Vivantes :", sum(sum(t) for t in G))
