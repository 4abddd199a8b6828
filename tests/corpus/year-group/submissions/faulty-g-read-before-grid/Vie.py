from numpy import array
def saisie(m,a,b):
    x=int(input(m))
    while not(a<=x<=b):
        x=int(input(m))
    return x
def remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            G[i][j]=saisie("cellule : ",0,1)
def voisins(G,l,c,i,j):
    t=[]
    for x in range(i-1,i+2):
        for y in range(j-1,j+2):
            if 0<=x<l and 0<=y<c:
                t.append(G[x][y])
    return t.count(1)-G[i][j]
def generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            v=voisins(G,l,c,i,j)
            if v==2:
                N[i][j]=G[i][j]
            elif v==3:
                N[i][j]=1
            else:
                N[i][j]=0
def afficher(G,l,c):
    for i in range(l):
        for j in range(c):
            print(".#"[G[i][j]],end="")
        print()
G=array([[0]*10]*10)
N=array([[0]*10]*10)
l=saisie("lignes : ",3,10)
c=saisie("colonnes : ",3,10)
g=saisie("generations : ",1,10)
remplir(G,l,c)
for k in range(g):
    generation(G,l,c,N)
    G=N.copy()
afficher(G,l,c)
print("Vivantes :",G.sum())
