from numpy import array
def saisie(v1,v2):
    while True:
        v=int(input("--> "))
        if v1<=v<=v2:
            return v
def remplir(G,l,c):
    print("les cellules")
    for i in range(l):
        for j in range(c):
            G[i,j]=saisie(0,1)
def voisins(G,l,c,i,j):
    v=0
    for p in range(-1,2):
        for q in range(-1,2):
            if i+p in range(l) and j+q in range(c):
                v=v+G[i+p,j+q]
    return v-G[i,j]
def generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            N[i,j]=0
            v=voisins(G,l,c,i,j)
            if G[i,j]==1:
                if v==2 or v==3:
                    N[i,j]=1
            elif v==3:
                N[i,j]==1
def afficher(G,l,c):
    for i in range(l):
        ch=""
        for j in range(c):
            if G[i,j]==0:
                ch=ch+"."
            else:
                ch=ch+"#"
        print(ch)
print("l et c")
l=saisie(3,10)
c=saisie(3,10)
G=array([[int]*c]*l)
N=array([[int]*c]*l)
remplir(G,l,c)
print("g")
g=saisie(1,10)
for i in range(g):
    generation(G,l,c,N)
    G,N=N,G
afficher(G,l,c)
print("Vivantes :",G.sum())
