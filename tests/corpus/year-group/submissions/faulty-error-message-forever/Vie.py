def Remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            x=int(input("Cellule ? "))
            while x!=0 and x!=1:
                print("Erreur : 0 ou 1")
            G[i][j]=x

def Voisins(G,l,c,i,j):
    nb=0
    for dl,dc in [(-1,-1),(-1,0),(-1,1),(0,-1),(0,1),(1,-1),(1,0),(1,1)]:
        if l>i+dl>=0 and c>j+dc>=0:
            nb+=G[i+dl][j+dc]
    return nb

def Generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            nb=Voisins(G,l,c,i,j)
            if nb==3 or nb==2 and G[i][j]:
                N[i][j]=1
            else:
                N[i][j]=0

def Afficher(G,l,c):
    for i in range(l):
        t=[]
        for j in range(c):
            t.append("#" if G[i][j] else ".")
        print("".join(t))

def Matrice(l,c):
    return [[0 for j in range(c)] for i in range(l)]

l=c=g=0
while l<3 or l>10:
    l=int(input("Lignes ? "))
while c<3 or c>10:
    c=int(input("Colonnes ? "))
G=Matrice(l,c)
Remplir(G,l,c)
while g<1 or g>10:
    g=int(input("Générations ? "))
for k in range(g):
    N=Matrice(l,c)
    Generation(G,l,c,N)
    G=N
Afficher(G,l,c)
print("Vivantes :",sum(sum(G,[])))
