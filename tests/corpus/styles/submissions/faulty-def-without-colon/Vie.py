from numpy import array
def lire(m,a,b):
    x=int(input(m))
    while not a<=x<=b :
        x=int(input(m))
    return x
def remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            G[i][j]=lire("G "+str(i)+" "+str(j)+" = ",0,1)
def voisins(G,l,c,i,j):
    s=0
    for a in (i-1,i,i+1):
        for b in (j-1,j,j+1):
            if a>0 and b>0 and a<l and b<c and (a,b)!=(i,j):
                s+=G[a][b]
    return s
def generation(G,l,c,N)
    for i in range(l):
        for j in range(c):
            s=voisins(G,l,c,i,j)
            N[i][j]=1 if s==3 or s*G[i][j]==2 else 0
def afficher(G,l,c):
    for i in range(l):
        for j in range(c):
            if G[i][j] : print("#",end="")
            else : print(".",end="")
        print()
l=lire("l = ",3,10)
c=lire("c = ",3,10)
G=array([[0]*c]*l)
N=array([[0]*c]*l)
remplir(G,l,c)
g=lire("g = ",1,10)
for t in range(g):
    generation(G,l,c,N)
    G,N=N,G
afficher(G,l,c)
print("Vivantes :",G.sum())
