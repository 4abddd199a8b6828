from numpy import array
G=array([[int()]*10]*10);N=array([[int()]*10]*10)
def remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            x=eval(input("x="))
            while x*(x-1)!=0:x=eval(input("x="))
            G[i,j]=x
voisins=lambda G,l,c,i,j:len([1 for a in range(l) for b in range(c) if 0<(a-i)**2+(b-j)**2<3 and G[a,b]==1])
def generation(G,l,c,N):
    for i in range(l):
        for j in range(c):v=voisins(G,l,c,i,j);N[i,j]=(v==3)+(v==2)*G[i,j]
def afficher(G,l,c):
    for i in range(l):
        for j in range(c):print("#"*G[i,j]+"."*(1-G[i,j]),end="" if j<c-1 else "\n")
l=c=g=0
while l<3 or l>10:l=eval(input("l="))
while c<3 or c>10:c=eval(input("c="))
remplir(G,l,c)
while g<1 or g>10:g=eval(input("g="))
for k in range(g):generation(G,l,c,N);G=N+0
afficher(G,l,c);print("Vivantes :",G.sum());quit()
